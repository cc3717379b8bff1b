// What the elements and their drawings share at run time. A cached loader may define the elements and then meet a
// newer release's React, so these shapes may grow, but must not change.
import type { EarlySubmit, StoredForm } from '../api/common-attributes';
import type { PageSettings } from '../api/read-props';

/** What happened in a first view before React arrived. */
export interface HandOver {
  /** The props that the first view was painted with. */
  props?: object;
  /** Whether the visitor submitted the form and is still waiting. */
  submitted?: boolean;
  early?: EarlySubmit;
}

/** What one element shows: the loader's first view, or the React component. */
export interface Drawing {
  /** The element's current props, which are also its properties. */
  props(): Record<string, unknown>;
  /** Shows the current props. `wasInserted` is true if the element has just been put into a page, or moved. */
  update(wasInserted?: boolean): void;
  /** The element has left the page. It may come back. */
  remove(): void;
  /** Resolves once React has drawn the current props. */
  whenDrawn(): Promise<void>;
  /** Only a first view has this. It stops, and leaves its markup to React. */
  release?(): HandOver | undefined;
}

/** The settings of a page's elements, and the way in which they are drawn for now. */
export interface Page extends PageSettings {
  changes: EventTarget;
  /** Makes an element's drawing. React replaces the loader's function, and is given the first view to take over. */
  createDrawing?: (host: HTMLElement, firstView?: Drawing) => Drawing;
  hasReact?: boolean;
  /** By address, the stored forms that a script has just brought, or that are being requested. */
  forms?: Map<string, StoredForm>;
  /** The stored form that each element was given. */
  keptForms?: WeakMap<HTMLElement, StoredForm>;
}

/** Makes every element in the page draw itself again. */
export const announceChange = ({ changes }: Page) => changes.dispatchEvent(new Event('change'));
