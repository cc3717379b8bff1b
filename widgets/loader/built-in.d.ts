/** What the build tells the loader. */
declare const BUILT_IN: {
  /** The hashed module that holds the widgets, relative to the loader. */
  module: string;
  /** Matches every widget. */
  selector: string;
  views: Record<string, import('./view-tree').ViewNode[]>;
  submitting: string;
  failure: string;
};
