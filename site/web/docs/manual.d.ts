// `scripts/build/manual/plugin.ts` makes these.

declare module 'virtual:manual/paths' {
  const paths: string[];
  export default paths;
}

declare module 'virtual:manual/pages' {
  const pages: Record<string, () => Promise<{ default: import('./manual-page').ManualPage }>>;
  export default pages;
}
