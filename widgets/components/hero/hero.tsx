import { useMemo, type ComponentProps } from 'react';
import type { WidgetProps } from '../../internal/api/widget';
import { LeadForm } from '../lead-form/lead-form';
import { PauseButton } from '../../internal/motion/pause-button';
import { usePlayback } from '../../internal/motion/use-playback';
import { useTimeline } from '../../internal/motion/use-timeline';
import { translator, withNames } from '../../translations/translate';
import type { heroApi } from './api';
import { IncidentTrace } from './incident-trace';
import { phraseList, phrasesOf } from './phrases';
import { lettersOf, typingAt } from './typing';

type HeroProps = WidgetProps<typeof heroApi>;

function useTyping(phrases: string[], playing: boolean) {
  const key = phrases.join('\0');
  const spelled = useMemo(() => key.split('\0').map(lettersOf), [key]);
  const lengths = spelled.map(({ length }) => length);
  const [{ index, length }] = useTimeline((elapsed) => typingAt(lengths, elapsed), playing, undefined, key);
  const letters = spelled[index] ?? [];
  // While paused, show the whole phrase and not half a word.
  const shown = playing ? length : letters.length;
  return { index, typed: letters.slice(0, shown).join(''), untyped: letters.slice(shown).join('') };
}

function DemoDialog(props: HeroProps) {
  const t = translator(props);
  return (
    <LeadForm
      {...props}
      kind={(props.storedForm?.kind ?? 'lead') as ComponentProps<typeof LeadForm>['kind']}
      mode="dialog"
      variant="solid"
      label={props.label || t('hero.open')}
      successMessage={props.successMessage || t('success.demo')}
      heading=""
      description=""
      submitLabel=""
      successLink=""
      group=""
    />
  );
}

export function Hero(props: HeroProps) {
  const t = translator(props);
  const dialog = useMemo(() => <DemoDialog {...props} />, [props]);
  const { heading, description } = withNames(props);
  const phrases = phrasesOf(props, t);
  const { playing, toggle } = usePlayback(props.paused, props.host);
  const { index, typed, untyped } = useTyping(phrases, playing && phrases.length > 1);
  const Heading = `h${props.headingLevel}` as const;

  return (
    <div className="console hero" part="console">
      <div className="hero-body">
        <div className="title" part="title">
          <Heading>
            <span>{heading || t('hero.heading')}</span>
            <span className="visually-hidden">{phraseList(phrases)}</span>
          </Heading>
          <div className="phrase reserve-space" part="phrase" aria-hidden="true" translate="no">
            {phrases.map((phrase, at) => (
              <span key={at} data-reserve={phrase} />
            ))}
            <span key={`typing-${index}`}>
              <span className="typed" data-typing={playing && phrases.length > 1}>
                {typed}
              </span>
              <span data-reserve={untyped} />
            </span>
          </div>
        </div>
        <div className="pitch">
          <p className="lede" part="lede" data-own={description ? true : undefined}>
            {description || t('hero.description')}
          </p>
          <div className="actions">
            {dialog}
            <slot name="actions" />
          </div>
        </div>
        <div className="picture">
          <slot name="picture">
            <IncidentTrace highlight={index % 3} t={t} />
            <p className="caption">{t('hero.caption')}</p>
          </slot>
          {phrases.length > 1 && <PauseButton playing={playing} onToggle={toggle} t={t} />}
        </div>
      </div>
    </div>
  );
}
