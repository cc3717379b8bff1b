import type { FirstView } from '../../internal/first-view/view';
import compiled from './recipe?compiled';

export const view: FirstView = { ...compiled, kind: 'newsletter' };
