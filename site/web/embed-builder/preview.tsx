import { useDeferredValue, useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { useDebounce } from 'use-debounce';
import { useIsHydrated } from '../app/use-is-hydrated';
import { embedBuilder } from '../content/embed-builder';
import { useInputs } from '../demos/use-inputs';
import { widgetOf, type Design } from './design';
import {
  acknowledgeLeads,
  drawPage,
  isServed,
  loadWidgets,
  pageSource,
  storedIn,
  type FrameWindow,
} from './preview-page';
import { playScene, type Scene } from './preview-scenes';
import { Segmented } from '../components/segmented';

const DEVICES = ['Phone', 'Desktop'] as const;
const DEFAULTS = { device: 'Desktop' as (typeof DEVICES)[number] };
const PHONE_WIDTH = 360;
/** The hero and the simulation need this width for their desktop layout. */
const DESKTOP_WIDTH = 1040;
const WIDE_WIDGETS = ['aura-hero', 'aura-threat-sim'];
/** Below this, a scaled-down desktop page would be too small to read. */
const MIN_ROOM_TO_SCALE = 600;
/** Another partner id loads the frame again, so wait for a pause in the typing. */
const TYPING_PAUSE_MS = 500;

const SCENES: [Scene | undefined, string][] = [
  ['errors', 'Errors'],
  ['thanks', 'Thank-you'],
  [undefined, 'Reset'],
];

interface PreviewProps {
  tag: string;
  /** The widgets to choose from. */
  tags: string[];
  attributes: [name: string, value: string][];
  stored: Design;
  onWidget: (tag: string) => void;
  /** Reports the stored settings of the partner that the attributes name. */
  onLook?: (partner: string, stored?: Design) => void;
  /** Shown in the bar under the page. */
  children?: ReactNode;
}

/** Measures the room that the frame has, and the height of the page inside it. */
function useSizes(page: FrameWindow | undefined) {
  const stage = useRef<HTMLDivElement>(null);
  const [sizes, setSizes] = useState({ room: 0, height: 0 });
  useEffect(() => {
    const [outer, inner] = [stage.current, page?.document.body];
    if (!outer || !page || !inner) return;
    const measure = () => setSizes({ room: outer.clientWidth, height: inner.offsetHeight });
    const observers = [new ResizeObserver(measure), new page.ResizeObserver(measure)];
    observers[0]?.observe(outer);
    observers[1]?.observe(inner);
    return () => observers.forEach((observer) => observer.disconnect());
  }, [page]);
  return [stage, sizes] as const;
}

/** A widget on a stand-in for the partner's page. It sends no lead. */
export function Preview({ tag, tags, attributes, stored, onWidget, onLook, children }: PreviewProps) {
  const look: Design = { ...stored, ...Object.fromEntries(attributes) };
  const [partner] = useDebounce(look.partner, TYPING_PAUSE_MS, { leading: true });
  const [openedAt] = useState(Date.now);
  const [page, setPage] = useState<FrameWindow>();
  const [take, setTake] = useState<{ tag: string; scene?: Scene }>();
  const [status, setStatus] = useState<string>();
  const [toolbar, { device }, change] = useInputs(DEFAULTS);
  const [stage, { room, height }] = useSizes(page);
  // Making a frame is slow, so it does not happen in the task that hydrates the page.
  const hasFrame = useDeferredValue(useIsHydrated());
  const { preview: words } = embedBuilder;

  useEffect(() => {
    // A frame that was just replaced has no window any more.
    if (!page || page.closed) return;
    const onSuccess = () => setStatus(words.sent(look.redirect));
    drawPage(page, { tag, attributes, look, take, onSuccess, onLink: (to) => setStatus(words.link(to)) });
  });

  useEffect(() => {
    if (!page) return;
    // Get ready as soon as the partner turns to a setting, so that its first change shows at once.
    const load = () => page.closed || loadWidgets(page);
    document.addEventListener('focusin', load, { once: true });
    return () => document.removeEventListener('focusin', load);
  }, [page]);

  useEffect(() => {
    if (!page || !take?.scene || take.tag !== tag) return;
    const leaving = new AbortController();
    void playScene(page, tag, take.scene, leaving.signal);
    return () => leaving.abort();
  }, [page, take, tag]);

  function onLoad({ currentTarget }: { currentTarget: HTMLIFrameElement }) {
    const loaded = currentTarget.contentWindow as FrameWindow;
    acknowledgeLeads(loaded);
    // A scene moves the focus, so it must not play again while the partner types another id.
    if (page) setTake(undefined);
    setPage(loaded);
    if (partner && isServed(loaded)) onLook?.(partner, storedIn(loaded));
  }

  function start(next: typeof take) {
    setTake(next);
    setStatus(undefined);
  }

  const isScaled = WIDE_WIDGETS.includes(tag) && room >= MIN_ROOM_TO_SCALE;
  const width =
    device === 'Phone' ? Math.min(room, PHONE_WIDTH) : Math.max(room, isScaled ? DESKTOP_WIDTH : 0);
  const size = { '--width': `${width}px`, '--height': `${height}px`, '--scale': Math.min(1, room / width) };

  return (
    <section id="preview" className="preview" aria-label="Preview">
      <Segmented
        legend="Widget"
        name="widget"
        options={tags}
        labelOf={embedBuilder.widgetName}
        value={tag}
        onChange={(next) => {
          start(undefined);
          onWidget(next);
        }}
      />
      <div className="preview-window">
        <div ref={toolbar} className="preview-bar">
          <h2>Preview</h2>
          {'fields' in widgetOf({ widget: tag }).attributes && (
            <div className="preview-scenes" role="group" aria-label="Show">
              {SCENES.map(([scene, name]) => (
                <button key={name} type="button" onClick={() => start({ tag, scene })}>
                  {name}
                </button>
              ))}
            </div>
          )}
          <Segmented
            legend="Width"
            name="device"
            options={DEVICES}
            value={device}
            onChange={(next) => change({ device: next })}
          />
        </div>
        <div ref={stage} className="preview-stage" style={room ? (size as CSSProperties) : undefined}>
          {hasFrame && (
            <iframe key={partner} title="Your page" srcDoc={pageSource(partner, openedAt)} onLoad={onLoad} />
          )}
        </div>
        <div className="preview-bar">
          <p className="fine" role="status">
            {status ?? words.idle}
          </p>
          {children}
        </div>
      </div>
    </section>
  );
}
