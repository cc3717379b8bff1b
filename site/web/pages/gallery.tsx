import { Link } from 'react-router';
import { exhibits, gallery } from '../content/gallery';
import { DocsLayout } from '../docs/docs-layout';
import '../gallery/gallery.css';
import { Specimen } from '../gallery/specimen';
import { SwitchBar } from '../gallery/switch-bar';
import { useSwitches } from '../gallery/use-switches';

export const { meta } = gallery;

export default function Gallery() {
  const [switches, change] = useSwitches();
  const { width, ...look } = switches;
  return (
    <DocsLayout path="/docs/gallery" title={meta.title} lede={gallery.lede}>
      <div className="gallery" data-theme={look.theme} data-width={width}>
        <noscript>
          <p>{gallery.noScript}</p>
        </noscript>
        <nav id="contents" aria-label="Elements in the gallery">
          <ul className="gallery-contents">
            {exhibits.map(({ id, title }) => (
              <li key={id}>
                <a href={`#${id}`}>{title}</a>
              </li>
            ))}
          </ul>
        </nav>
        <SwitchBar switches={switches} change={change} />
        {exhibits.map((exhibit) => (
          <section key={exhibit.id} id={exhibit.id} className="exhibit">
            <header>
              <h2>{exhibit.title}</h2>
              <Link to={exhibit.reference}>
                <code>{`<${exhibit.tag}>`}</code>
              </Link>
            </header>
            <div className="specimens">
              {exhibit.states.map((state) => (
                <Specimen key={state.id} {...{ exhibit, state }} {...look} />
              ))}
            </div>
            <a href="#contents">{gallery.backToTop}</a>
          </section>
        ))}
      </div>
    </DocsLayout>
  );
}
