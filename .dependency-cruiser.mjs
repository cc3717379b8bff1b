// The layout in docs/contributing/architecture.md, as rules. Type-only imports count like any other.
const TESTS = '\\.test\\.tsx?$|^site/tests/|^widgets/testing/';
const OURS = '^(widgets|site|scripts)/';

/** Source under `folder` may import its own folder, npm packages and the `allowed` paths. */
const layer = (folder, allowed = []) => ({
  name: `layout:${folder}`,
  severity: 'error',
  from: { path: `^${folder}/`, pathNot: TESTS },
  to: { path: OURS, pathNot: [`${folder}/`, ...allowed].map((path) => `^${path}`) },
});

/** The server's features that others build on. Each of these may import only those before it. */
const FEATURES = [
  'activity',
  'partners',
  'forms',
  'auth',
  'delivery',
  'leads',
  'privacy',
  'spam',
  'intake',
  'static',
];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-circles', {}, { circular: true }),
    rule('nothing-imports-scripts', { path: '^(widgets|site)/' }, { path: '^scripts/' }),
    rule('widgets-import-no-site', { path: '^widgets/' }, { path: '^site/', pathNot: '^site/brand' }),
    // The build keeps the rest of the brand out of the widgets only for this file.
    rule(
      'one-widget-file-imports-brand',
      { path: '^widgets/', pathNot: 'common-attributes' },
      { path: '^site/brand' },
    ),
    rule('source-imports-no-tests', { path: '^(widgets|site)/', pathNot: TESTS }, { path: TESTS }),
    rule(
      'shared-runs-anywhere',
      { path: '^widgets/shared/', pathNot: TESTS },
      { path: '^node_modules/(@types/)?react|^[^/]+(/promises)?$' },
    ),
    rule(
      'inbox-imports-only-server-types',
      { path: '^site/inbox/' },
      { path: '^site/server/', dependencyTypesNot: ['type-only'] },
    ),

    ...FEATURES.map((feature, at) =>
      rule(
        `layout:${feature}`,
        { path: `^site/server/features/${feature}/`, pathNot: TESTS },
        { path: '^site/server/features/', pathNot: `/(${FEATURES.slice(0, at + 1).join('|')})/` },
      ),
    ),
    rule(
      'layout:other-features',
      { path: '^site/server/features/([^/]+)/', pathNot: TESTS },
      { path: '^site/server/features/', pathNot: `/($1|${FEATURES.join('|')})/` },
    ),

    layer('widgets/shared'),
    layer('widgets/translations', ['widgets/shared/']),
    layer('widgets/transports', ['widgets/shared/']),
    layer('widgets/internal', ['site/brand', 'widgets/(shared|translations|transports)/']),
    layer('widgets/components', ['widgets/(shared|translations|transports|internal)/']),
    layer('widgets/loader', ['widgets/(shared|translations|transports|internal|components)/']),

    layer('site/web', ['site/brand', 'widgets/(shared/|entries/|components/catalogue)']),
    layer('site/inbox', ['site/(brand|web/|server/)', 'widgets/(shared/|translations/en)']),

    layer('site/server', ['site/brand', 'widgets/(shared/|entries/server)']),
    layer('site/server/config', ['widgets/shared/']),
    layer('site/server/db', ['widgets/shared/', 'site/server/config/']),
    layer('site/server/http', ['widgets/shared/', 'site/server/(config|db)/']),
    layer('site/server/destinations', ['site/brand', 'widgets/shared/', 'site/server/(config|db|http)/']),
    layer('site/server/features', [
      'site/brand',
      'widgets/(shared/|entries/server)',
      'site/server/(config|db|http|destinations)/',
    ]),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^dist/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
