import { createContext, use, useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { Hero, LeadForm } from '../../../widgets/entries/react';
import { brand } from '../../brand';

const bookingUrl = brand.bookingUrl || undefined;

type Answers = Pick<ComponentProps<typeof LeadForm>, 'fields' | 'description'> | undefined;

const PageAnswers = createContext<[Answers, ((answers: Answers) => void)?]>([undefined]);

/** Wraps a page on which a visitor answers questions outside a form, so that each demo dialog sends the answers. */
export function SharedAnswers({ children }: { children: ReactNode }) {
  return <PageAnswers value={useState<Answers>()}>{children}</PageAnswers>;
}

export function useShareAnswers(answers: Answers) {
  const [, share] = use(PageAnswers);
  useEffect(() => share?.(answers), [share, answers]);
}

/** A dialog in which a buyer asks to talk to sales. Its thanks offer the booking page, if there is one. */
export const DemoDialog = (props: ComponentProps<typeof LeadForm>) => (
  <LeadForm mode="dialog" bookingUrl={bookingUrl} {...use(PageAnswers)[0]} {...props} />
);

export const DemoHero = (props: ComponentProps<typeof Hero>) => <Hero bookingUrl={bookingUrl} {...props} />;

const variantOf = (outline?: boolean) => (outline ? 'outline' : 'solid');

/** The demo dialog at the top of a page. Its leads are stored as `Demo Request - <page>`. */
export function OpeningDemo({ page, outline, group }: { page: string; outline?: boolean; group?: string }) {
  return (
    <DemoDialog
      label="Book a Demo"
      formType={`Demo Request - ${page}`}
      variant={variantOf(outline)}
      group={group}
    />
  );
}

/** The demo dialog at the end of a page. */
export function ClosingDemo({ outline, group }: { outline?: boolean; group?: string }) {
  return (
    <DemoDialog
      label="Request a Demo"
      formType="Demo Request - CTA"
      variant={variantOf(outline)}
      group={group}
    />
  );
}

export function SalesDialogs() {
  return (
    <>
      <ClosingDemo />
      <DemoDialog label="Contact Sales" formType="Contact Sales - CTA" variant="outline" />
    </>
  );
}
