/** Counts how often an owner has lately had a lead's address and its text. It keeps only numbers, in bounded memory. */
import type { FieldValues } from '../../../../widgets/shared/lead/fields';
import { HOUR } from '../../config/time';
import { senderKey, type Sender } from './mark-store';

/** A count lasts for one to two of these periods. */
export const PERIOD = HOUR;
/** A period also ends at this many counts, which is after 5,000 leads or more. */
const MAX_COUNTS = 50_000;
const MAX_TEXT_LENGTH = 2000;
const TEXT_KEYS = 8;
/** Digits and signs are left out. Where a script has no spaces, each character is a word. */
const WORD = /[\u0e00-\u0e7f\u3040-\u9fff]|[\p{L}\p{M}]+/gu;

export interface Repeats {
  address: number;
  text: number;
}

/** Scrambles two numbers into one of 30 bits. */
function mix(a: number, b: number) {
  const mixed = Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 2;
}

function hash(text: string) {
  let result = 0;
  for (let at = 0; at < text.length; at++) result = mix(result, text.charCodeAt(at));
  return result;
}

const wordsOf = (text: string) => (text.slice(0, MAX_TEXT_LENGTH).toLowerCase().match(WORD) ?? []).map(hash);

/**
 * MinHash over pairs of neighbouring words. Texts with most of their pairs in common very likely share a key, and
 * texts that have only a phrase in common very likely share none.
 */
function keysOfText(text: string, owner: number) {
  const words = wordsOf(text);
  if (words.length === 0) return [];
  const pairs = words.map((word, at) => mix(word, words[at + 1] ?? 0));
  const lowest = (seed: number) => pairs.reduce((low, pair) => Math.min(low, mix(pair, seed)), Infinity);
  const keys: number[] = [];
  for (let key = 0; key < TEXT_KEYS; key++) keys.push(mix(mix(owner, lowest(key)), lowest(key + TEXT_KEYS)));
  return keys;
}

/** With no message, the whole name must be the same, because colleagues have most of their words in common. */
function keysOf({ message, firstName, lastName, name, company }: FieldValues, owner: number) {
  if (message?.trim()) return keysOfText(message, owner);
  const words = wordsOf([firstName, lastName, name, company].join(' '));
  return words.length > 0 ? [words.reduce(mix, owner)] : [];
}

export class RecentLeads {
  private current = new Map<number, number>();
  private previous = new Map<number, number>();
  private startedAt = 0;

  /** Counts this lead, and returns how many like it came before. */
  add(sender: Sender, fields: FieldValues, now = Date.now()): Repeats {
    const age = now - this.startedAt;
    if (age > PERIOD || this.current.size > MAX_COUNTS) {
      this.previous = age > 2 * PERIOD ? new Map() : this.current;
      this.current = new Map();
      this.startedAt = now;
    }
    const textKeys = new Set(keysOf(fields, hash(sender.partner ?? '')));
    return {
      address: this.count(hash(senderKey(sender))),
      text: Math.max(0, ...[...textKeys].map((key) => this.count(key))),
    };
  }

  private count(key: number) {
    const before = this.current.get(key) ?? 0;
    this.current.set(key, before + 1);
    return before + (this.previous.get(key) ?? 0);
  }
}
