/** Values that `scripts/build/build-widgets.ts` writes into the loader. Paths are relative to it. */
declare const BUILD_INFO: {
  /** The hashed module that holds React and the widgets. */
  module: string;
  /** The hashed modules of the first views that are not in the plain loader, by tag. */
  viewFiles: Record<string, string>;
  /** The tags of the languages other than English. The single file has these too. */
  languages: string[];
};

/** The server declares these in front of the loader, if the script's address asks for something. */
declare const AURA_PRELOAD: import('../shared/preload').Preload | undefined;
declare const AURA_VIEWS: Record<string, import('../internal/first-view/view').FirstView> | undefined;
