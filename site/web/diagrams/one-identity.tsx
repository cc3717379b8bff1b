import { across, Box, Diagram, Text, Wire } from './diagram';

const NAMES = [
  ['Mail', 'ap@corp.example'],
  ['Directory', 'CORP\\u20417'],
  ['Endpoint', 'fin-lt-22'],
  ['Network', '192.0.2.114'],
  ['Cloud', 'role/ap-clerk'],
] as const;

export function OneIdentity() {
  return (
    <Diagram
      height={240}
      alt="Five tools know one person by five names. They are joined into one person with one timeline."
      caption="Five tools, five names, one person. Illustrative."
    >
      {NAMES.map(([tool, name], row) => {
        const y = 20 + row * 50;
        return (
          <g key={tool}>
            <Text x={0} y={y - 4} kind="title">
              {tool}
            </Text>
            <Text x={0} y={y + 14} kind="log">
              {name}
            </Text>
            <Wire d={`M136 ${y}h10${across(146, y, 268, 120)}`} tone="lit" />
          </g>
        );
      })}
      <Box x={268} y={93} width={152} title="One person" note="On one timeline" tone="lit" />
    </Diagram>
  );
}
