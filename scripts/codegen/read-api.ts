import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { brand } from '../../site/brand';
import { attributeName, type Attributes } from '../../widgets/internal/api/attribute-types';
import { commonAttributes } from '../../widgets/internal/api/common-attributes';
import { CUSTOM_PROPERTIES, PARTS } from '../../widgets/internal/theme/styling';
import type { WidgetApi } from '../../widgets/internal/api/widget';
import { TEXTS } from '../../widgets/translations/en';
import { shadesOf } from '../build/brand/shades';
import { pascalCase, type Api, type Described, type ElementDoc } from './model';
import { typePrinter } from './type-printer';

/** The first argument of each `widget(api, Component)` in the catalogue. */
function listedApis(node: ts.Node): ts.Node[] {
  if (ts.isCallExpression(node) && node.expression.getText() === 'widget') return node.arguments.slice(0, 1);
  return node.getChildren().flatMap(listedApis);
}

/** Reads `name - Its meaning.`, or `a, b` with the meanings in `glossary`. */
function readTag(text: string, glossary: Record<string, string> = {}): Described[] {
  const [, names = text, description] = /^(\S+) - (.*)$/.exec(text) ?? [];
  return names.split(/,\s*/).map((name) => ({ name, description: description ?? glossary[name] ?? '' }));
}

/** Reads types and doc comments with the TypeScript compiler, and default values by importing the modules. */
export async function readApi(folder = 'widgets'): Promise<Api> {
  const program = ts.createProgram([resolve(folder, 'components/catalogue.ts')], {
    strict: true,
    jsx: ts.JsxEmit.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();
  const { print, describe, named } = typePrinter(program);

  function required<Value>(value: Value | undefined, what: string): Value {
    if (!value) throw new Error(`The elements' API cannot be read: ${what} is missing.`);
    return value;
  }
  const source = (file: string) => required(program.getSourceFile(resolve(folder, file)), file);
  const exported = (file: string, name: string) =>
    required(
      checker.tryGetMemberInModuleExports(name, required(checker.getSymbolAtLocation(source(file)), file)),
      `${name} in ${file}`,
    );
  const memberOf = (owner: ts.Symbol, name: string) =>
    required(checker.getTypeOfSymbol(owner).getProperty(name), `${owner.name}.${name}`);
  const described = (symbol: ts.Symbol) => ({
    name: symbol.name,
    description: required(describe(symbol), `the doc comment of ${symbol.name}`),
  });

  const readAttributes = (owner: ts.Symbol, attributes: Attributes) =>
    Object.entries(attributes).map(([name, { fallback, expected }]) => {
      const symbol = memberOf(owner, name);
      const type = print(checker.getTypeOfSymbol(memberOf(symbol, 'fallback')));
      return { ...described(symbol), attribute: attributeName(name), type, fallback, expected };
    });

  const common = readAttributes(
    exported('internal/api/common-attributes.ts', 'commonAttributes'),
    commonAttributes,
  );
  const events = checker
    .getDeclaredTypeOfSymbol(exported('internal/api/events.ts', 'EventDetails'))
    .getProperties()
    .map((symbol) => ({ ...described(symbol), detail: print(checker.getTypeOfSymbol(symbol)) }));
  const customProperties = Object.entries(CUSTOM_PROPERTIES).map(([name, rest]) => ({
    name,
    ...rest,
    ...(name === '--aura-accent' && { default: shadesOf(brand.accent).fill }),
  }));

  async function readElement(node: ts.Node): Promise<ElementDoc> {
    const symbol = checker.getAliasedSymbol(required(checker.getSymbolAtLocation(node), node.getText()));
    const { fileName } = required(symbol.valueDeclaration, node.getText()).getSourceFile();
    const module = (await import(pathToFileURL(fileName).href)) as Record<string, WidgetApi>;
    const { tag, attributes, methods = {} } = required(module[symbol.name], symbol.name);
    const tagged = (wanted: string) =>
      symbol
        .getJsDocTags(checker)
        .filter(({ name }) => name === wanted)
        .map(({ text }) => ts.displayPartsToString(text).replace(/\s+/g, ' ').trim());
    const parts = tagged('part').flatMap((text) => readTag(text, PARTS));
    const slots = tagged('slot').flatMap((text) => readTag(text));
    for (const { name, description } of [...parts, ...slots])
      required(description, `the meaning of ${name} in ${tag}`);
    return {
      tag,
      component: pascalCase(tag.replace(/^aura-/, '')),
      className: `${pascalCase(tag)}Element`,
      description: described(symbol).description,
      attributes: readAttributes(memberOf(symbol, 'attributes'), attributes),
      methods: Object.keys(methods).map((name) => described(memberOf(memberOf(symbol, 'methods'), name))),
      events: tagged('event').map((wanted) =>
        required(
          events.find(({ name }) => name === wanted),
          `${wanted} in internal/api/events.ts`,
        ),
      ),
      slots,
      parts,
      customProperties: customProperties.filter(
        ({ part }) => !part || parts.some(({ name }) => name === part),
      ),
    };
  }

  const elements = [];
  for (const node of listedApis(source('components/catalogue.ts'))) elements.push(await readElement(node));
  return { common, events, elements, customProperties, texts: TEXTS, namedTypes: named };
}
