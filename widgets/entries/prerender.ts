import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { WIDGETS } from '../components/catalogue';
import { readCheckedProps } from '../internal/api/checked-props';
import type { PageSettings } from '../internal/api/read-props';
import { WidgetRoot } from '../internal/element/widget-root';
import { ENGLISH, languageFrom } from '../translations/language';
import { languageFiles } from './language-files';
import stylesheetUrl from './styles.css?url';

/**
 * A prerendered shadow root links to its styles, because adopted sheets need JavaScript and a strict CSP blocks
 * `<style>`.
 */
export { stylesheetUrl };

const loading = Object.entries(languageFiles).map(async ([tag, load]) => languageFrom(tag, await load()));
const languages = await Promise.all(loading);

/** The content of a widget's `<template shadowrootmode="open">`, which the element later hydrates. */
export function renderWidget(tag: string, attributes: Record<string, string>, page: PageSettings): string {
  const widget = WIDGETS.find((candidate) => candidate.tag === tag);
  if (!widget) throw new Error(`There is no widget <${tag}>.`);
  const language = languages.find((each) => each.tag === attributes.locale) ?? ENGLISH;
  const props = { ...readCheckedProps(widget, (name) => attributes[name], page), language };
  const markup = renderToString(createElement(WidgetRoot, { Component: widget.Component, props }));
  return `<link rel="stylesheet" href="${stylesheetUrl}"><div class="root" data-theme="${props.theme}">${markup}</div>`;
}
