import { expect } from 'chai';
import { html } from 'lit-html';
import {
  button,
  expectAccessible,
  fakeClock,
  find,
  fixture,
  preferReducedMotion,
  setTabHidden,
  textOf,
  until,
} from '../../testing/fixture';
import { fakeServer, fill, LEAD, submit, toastOf } from '../../testing/forms';

const typedIn = (hero) => textOf(hero, '.typed');

describe('<aura-hero>', () => {
  it('holds a phrase for 2 s, deletes at 100 ms and types at 200 ms a letter', async () => {
    const clock = fakeClock();
    const hero = await fixture(html`<aura-hero phrases='["abc", "é👩‍💻"]'></aura-hero>`);
    for (const [text, lasts] of [
      ['abc', 2000],
      ['ab', 100],
      ['a', 100],
      ['', 200],
      ['é', 200],
      ['é👩‍💻', 2000],
      ['é', 100],
      ['', 200],
      ['a', 200],
    ]) {
      expect(typedIn(hero)).to.equal(text);
      await clock.tick(lasts - 1);
      expect(typedIn(hero)).to.equal(text);
      await clock.tick(1);
    }
  });

  it('keeps its heading and its height through all three phrases', async () => {
    const clock = fakeClock();
    const hero = await fixture(html`<aura-hero style="width: 280px"></aura-hero>`);
    const [seen, shapes] = [new Set(), new Set()];
    for (let step = 0; step < 110; step++) {
      await clock.tick(200);
      seen.add(typedIn(hero));
      shapes.add(`${textOf(hero, 'h1')} ${hero.offsetHeight}`);
    }
    expect([...seen]).to.include.members(['Threat Detection', 'Threat Investigation', 'Threat Response']);
    expect([...shapes]).to.eql([
      `Autonomous Threat Detection, Threat Investigation, Threat Response ${hero.offsetHeight}`,
    ]);
    // WebKit passes each step's messages through another process, which is slow on a busy machine.
  }).timeout(90_000);

  it('rests in a hidden tab', async () => {
    const clock = fakeClock();
    await fixture(html`<aura-hero></aura-hero>`);
    expect(clock.timers()).to.equal(1);
    await setTabHidden(true);
    expect(clock.timers()).to.equal(0);
    await setTabHidden(false);
  });

  it('shows a whole phrase and keeps still under reduced motion', async () => {
    preferReducedMotion();
    const clock = fakeClock();
    const hero = await fixture(html`<aura-hero></aura-hero>`);
    expect([typedIn(hero), clock.timers()]).to.eql(['Threat Detection', 0]);
  });

  it('takes a demo request in its dialog', async () => {
    const { leads: received } = fakeServer();
    const hero = await fixture(html`<aura-hero heading-level="2" paused></aura-hero>`);
    expect(find(hero, '.title h2')).to.exist;
    await expectAccessible(hero);
    button(hero, 'Request Demo').click();
    await until(() => find(hero, 'dialog:modal'));
    await expectAccessible(hero);
    await fill(hero, LEAD);
    await submit(hero);
    expect(await toastOf(hero)).to.equal('Demo request submitted! Our team will contact you shortly.');
    expect(received[0].formType).to.equal('Demo Request - Hero');
  });
});
