import { registerWidgets } from '../register';
import { page } from './script-tag';

registerWidgets(page);
