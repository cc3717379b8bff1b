import { formatted } from './formatted';
import { isJson, type Api, type AttributeDoc, type Described, type ElementDoc } from './model';

export const REFERENCE = 'docs/elements.md';

/** Their defaults come from `site/brand.ts`. The page leaves them out, so that it is true for every vendor. */
const BRANDED = ['agent-name', '--aura-accent'];

const code = (text: string) => `\`${text}\``;

/** A line break would end the row, and a bar the cell. */
const asCell = (text: string) => text.replace(/\s*\n\s*/g, ' ').replaceAll('|', '\\|');

function table(headings: string[], rows: string[][]) {
  if (!rows.length) return '';
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(asCell).join(' | ')} |`).join('\n');
}

const glossary = (heading: string, items: Described[], suffix = '') =>
  table(
    [heading, 'Meaning'],
    items.map(({ name, description }) => [code(name + suffix), description]),
  );

function valuesOf(attribute: AttributeDoc) {
  if (isJson(attribute)) return `${code(attribute.type.replace(' | null', ''))} as JSON`;
  const choices = /^one of (.*)/.exec(attribute.expected)?.[1];
  return choices?.split(', ').map(code).join(', ') ?? attribute.expected;
}

const attributeTable = (attributes: AttributeDoc[]) =>
  table(
    ['Attribute', 'Value', 'Default', 'Meaning'],
    attributes.map((each) => [
      code(each.attribute),
      valuesOf(each),
      each.fallback && !isJson(each) && !BRANDED.includes(each.attribute) ? code(String(each.fallback)) : '',
      each.description,
    ]),
  );

/** What an element's example adds to the script's address, and to its tag. */
const EXAMPLES: Record<string, { query?: string; attributes?: string }> = {
  'aura-lead-form': { attributes: ' heading="Talk to us" omit="message"' },
  'aura-newsletter': { attributes: ' heading="Our threat notes" description="One mail a month."' },
  'aura-threat-sim': { query: '?widgets=threat-sim' },
  'aura-hero': { query: '?widgets=hero', attributes: ' heading-level="2"' },
};

function example(tag: string) {
  const { query = '', attributes = '' } = EXAMPLES[tag] ?? {};
  return `<!-- live -->

\`\`\`html
<script src="https://vendor.example/widgets/aura.js${query}" async></script>
<${tag}${attributes}></${tag}>
\`\`\``;
}

const subsection = (title: string, content: string) => content && `### ${title}\n\n${content}`;

const section = (element: ElementDoc) => `
## ${code(`<${element.tag}>`)}

${element.description} In React it is ${code(element.component)}, and its type is ${code(element.className)}.

${example(element.tag)}

### Attributes

It also takes the [attributes of every element](#attributes-of-every-element), such as \`partner\` and \`accent\`.

${attributeTable(element.attributes)}

${subsection('Events', glossary('Event', element.events))}

${subsection('Methods', glossary('Method', element.methods, '()'))}

${subsection('Slots', glossary('Slot', element.slots))}

${subsection('Parts', glossary('Part', element.parts))}
`;

const linkTo = ({ tag }: ElementDoc) => `[${code(`<${tag}>`)}](#${tag})`;

export const referenceOf = ({ common, elements, events, customProperties, texts }: Api) =>
  formatted(
    REFERENCE,
    `<!-- Written by \`npm run reference\` from the declarations in widgets/. Edit those, not this page. -->

# Elements

${table(
  ['Element', 'What it is'],
  elements.map((element) => [linkTo(element), element.description]),
)}

Configure an element with attributes, as in \`<aura-lead-form mode="dialog" label="Request Demo">\`.

Every attribute also has a camelCase property (\`form-type\` is \`formType\`), and you can change either at any time.
Where an attribute takes JSON, its property takes the object or array itself. If a value is invalid, the element logs
one warning to the console and uses the default.

Every element also has \`updateComplete\`, a promise that resolves once React has drawn the current attributes. Reading
it fetches React.

## Attributes of every element

To set one for the whole page, put it on the script tag with a \`data-\` prefix, as in \`data-partner="acme"\`, or pass
it to [\`configure()\`](partners/package.md#page-wide-defaults).

${attributeTable(common)}

## Events

Events bubble and cross shadow roots, so you can listen on the element or on \`document\`. No \`detail\` contains
anything that a visitor typed.

${glossary('Event', events)}

## Custom properties

Set these CSS properties on an element or on any ancestor. The defaults are those of the light theme. For finer
changes, style an element's parts, as in \`aura-newsletter::part(panel) { border: 0 }\`.

${table(
  ['Property', 'Default', 'Meaning'],
  customProperties.map((each) => [
    code(each.name),
    each.default && !BRANDED.includes(each.name) ? code(each.default) : '',
    each.description,
  ]),
)}
${elements.map(section).join('')}
## Texts

To replace a text, give its key in the \`strings\` attribute, as in \`strings='{"submit.lead": "Send"}'\`. Any text can
use \`{brand}\` and \`{agent}\`. Other placeholders, such as \`{limit}\`, work only in the texts whose default has them.

${table(
  ['Key', 'Default'],
  Object.entries(texts).map(([key, text]) => [code(key), code(text)]),
)}
`,
  );
