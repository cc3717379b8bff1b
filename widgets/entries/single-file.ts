import { registerWidgets } from './register';
import { addTag, findScript, page } from '../loader/script-tag';

// A loader that falls back to this file runs it as a module, and has read the tag already. The loader of release
// 0.2.0 leaves its tag and its stored settings on `window`.
const [script, settings] = ['aura.script', 'aura.stored'].map((key) => Reflect.get(window, Symbol.for(key)));
if (document.currentScript) addTag(findScript());
else if (page.tags.length === 0) addTag(script ?? findScript(), { settings });

registerWidgets(page);
