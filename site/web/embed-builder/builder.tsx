import { scrollToId } from '../app/scroll';
import { embedBuilder } from '../content/embed-builder';
import { FORM_TAGS, formDesignOf, queryOf } from './design';
import { Editor } from './editor';
import { JumpLinks } from './jump-links';
import { SnippetPanel } from './snippet-panel';
import { mayBeStatic } from './snippets';
import { useDesign } from './use-design';
import { useEmbed } from './use-embed';
import { useStoredLook } from './use-stored-look';

export function Builder() {
  const { ref, design, change } = useDesign();
  const look = useStoredLook(design);
  const embed = useEmbed(design, look.stored);
  const partner = new Map(embed.attributes).get('partner');
  const hasInbox = !mayBeStatic(embed);
  const { leadsGo, handOver } = embedBuilder;

  const brandIntro = hasInbox && (
    <>
      {Object.keys(look.stored).length ? embedBuilder.hasLook : embedBuilder.noLook}{' '}
      {look.isKnown && <a href={`/inbox?look=${partner}#look`}>Edit your look</a>}
    </>
  );
  const warning = partner ? look.isUnknown && leadsGo.nowhere(partner) : leadsGo.toVendor;
  // A fragment outlasts the inbox's sign-in, and has room for any design.
  const saveAsForm = () => location.assign(`/inbox#forms/new?${queryOf(formDesignOf(design))}`);

  return (
    <div ref={ref} className="builder wrap">
      <Editor
        subject="snippet"
        {...{ design, change, look }}
        intros={{ brand: brandIntro }}
        action={
          <button type="button" className="button to-snippet" onClick={() => scrollToId('snippet')}>
            Get the snippet
          </button>
        }
      />
      <SnippetPanel embed={embed} warning={warning} note={look.isKnown && leadsGo.toPartner}>
        {hasInbox && FORM_TAGS.includes(embed.tag) && (
          <div className="hand-over">
            <p>
              <strong>{handOver.title}</strong> {handOver.text}
            </p>
            <button type="button" className="button outline" onClick={saveAsForm}>
              {handOver.action}
            </button>
          </div>
        )}
      </SnippetPanel>
      <JumpLinks />
    </div>
  );
}
