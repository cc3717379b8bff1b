/** The view that `scripts/build/view-compiler/` makes from a recipe. */
declare module '*?compiled' {
  const view: import('./view').CompiledView;
  export default view;
}
