import { Link } from 'react-router';
import { Builder } from '../embed-builder/builder';
import { embedBuilder } from '../content/embed-builder';

export const { meta } = embedBuilder;

export default function EmbedBuilder() {
  return (
    <>
      <div className="builder-intro wrap">
        <h1>{meta.title}</h1>
        <p className="lede">
          {embedBuilder.intro} <Link to="/docs">{embedBuilder.manual}</Link>
        </p>
        <noscript>The preview needs JavaScript.</noscript>
      </div>
      <Builder />
    </>
  );
}
