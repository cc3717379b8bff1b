export interface TraceStep {
  tone: 'evidence' | 'threat' | 'decision' | 'action';
  label: string;
  text: string;
}

/** An incident, step by step. A `trace` block in Markdown gives the same markup. */
export function Trace({ steps, caption }: { steps: TraceStep[]; caption: string }) {
  return (
    <figure className="trace timeline on-console">
      <ol>
        {steps.map(({ tone, label, text }) => (
          <li key={label} data-tone={tone}>
            <strong>{label}</strong> <span>{text}</span>
          </li>
        ))}
      </ol>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
