import { Box, Diagram, Text, Wire } from './diagram';

interface RelayProps {
  alt: string;
  caption: string;
  sides: [string, string];
  /** The steps alternate between the sides, starting at the left. */
  steps: { title: string; note: string }[];
}

/** Work that is handed back and forth between two parties. */
export function Relay({ alt, caption, sides, steps }: RelayProps) {
  const height = steps.length * 78 + 14;
  return (
    <Diagram height={height} alt={alt} caption={caption}>
      <Wire d={`M210 0V${height}`} dashed />
      {sides.map((side, index) => (
        <Text key={side} x={index * 224} y={14} kind="title" tone="lit">
          {side}
        </Text>
      ))}
      {steps.map((step, index) => {
        const [x, y] = [(index % 2) * 224, 34 + index * 78];
        const isLast = index === steps.length - 1;
        return (
          <g key={step.title}>
            {!isLast && <Wire d={index % 2 ? `M322 ${y + 54}v51H196` : `M98 ${y + 54}v51H224`} tone="lit" />}
            <Box x={x} y={y} width={196} tone={isLast ? 'contained' : 'quiet'} {...step} />
          </g>
        );
      })}
    </Diagram>
  );
}
