import { bundle, chunksOf } from './bundle';

function classicScript(outDir: string, input: string, fileName: string, define: Record<string, string>) {
  return bundle({
    define,
    build: {
      outDir,
      emptyOutDir: false,
      modulePreload: false,
      lib: { entry: input, formats: ['iife'], name: 'aura', fileName: () => fileName },
    },
  });
}

export async function buildWidgets(outDir: string) {
  const modules = await bundle({
    base: './',
    build: {
      outDir,
      modulePreload: false,
      rolldownOptions: {
        input: { widgets: 'widgets/register.ts' },
        preserveEntrySignatures: 'allow-extension',
        output: { entryFileNames: 'chunks/[name]-[hash].js', chunkFileNames: 'chunks/[name]-[hash].js' },
      },
    },
  });
  const entry = chunksOf(modules).find(({ isEntry }) => isEntry);
  await classicScript(outDir, 'widgets/loader/loader.ts', 'aura.js', {
    WIDGETS_MODULE: JSON.stringify(entry?.fileName),
  });
  await classicScript(outDir, 'widgets/loader/single-file.ts', 'aura.bundle.js', {
    'process.env.NODE_ENV': '"production"',
    'import.meta.env.SINGLE_FILE': 'true',
  });
}
