// The tokens beside a ship's cells. Each is a length, a direction or a name, or else a fault.

import { MAX_SIDE } from '../../engine/rules.ts';
import { memoized } from '../memoized.ts';
import { resembles } from '../spelling.ts';
import { quoted } from '../text.ts';
import type { Fault, Passage, Token } from '../tokens.ts';
import { truthOf } from '../vocabulary.ts';
import type { CellChoice } from './cells.ts';
import { axisOf, type Heading, headingOf, isAxisHeading, namedLength, TRANSPOSED } from './vocabulary.ts';

export const SHIP_FORMS = 'write its ends, as in B7-B10, or a start and a direction, as in B7 vertical';
const DIRECTIONS = 'write vertical, horizontal, down, right, up or left';

export function noDirection({ text }: Passage): string {
  return `${quoted(text)} is not a direction: ${DIRECTIONS}`;
}

function isDirectionKey({ role }: Token): boolean {
  return role === 'direction' || role === 'horizontal' || role === 'vertical';
}

/** The initials of the usual ships that are also those of directions. */
const INITIAL = /^[sdr]$/i;
const resemblesAxis = memoized((word) => resembles(word, 'horizontal') || resembles(word, 'vertical'));
const isNoName = (word: string): boolean =>
  /^(?:diag|not$)/i.test(word) || ['down', 'right', 'left'].some((way) => resembles(word, way));

export class Details {
  name = '';
  length?: number;
  heading?: Heading;
  /** The token that gave the heading. */
  pointer?: Token;
  /** The first token that stands where a direction would, and is none. */
  stray?: Token;
  /** A letter that is stuck to a cell, as in `I1O`, and means nothing. */
  slip?: Fault;
  fault?: Fault;

  constructor(
    private readonly choice: CellChoice,
    rest: readonly Token[],
  ) {
    const doubtful: Token[] = [];
    for (const [index, token] of rest.entries()) {
      const heading = this.#headingOf(token);
      if (token.role === 'look') this.name += ` ${token.text}`;
      else if (heading && this.#mayBeName(token, heading, rest[index + 1])) doubtful.push(token);
      else if (heading) this.#point(token, heading);
      else if (token.kind === 'number' && token.role !== 'name') this.#measure(token);
      else this.#name(token);
    }
    // What may be a name is a direction only for a lone start, and where no surer word says otherwise.
    const isSure = this.heading !== undefined;
    for (const token of doubtful) {
      const heading = headingOf(token.text)!;
      if (choice.cells.length > 1 || (isSure && !(this.#follows(token) && this.#agrees(heading))))
        this.name += ` ${token.text}`;
      else this.#point(token, heading);
    }
    const stuck = rest.find((token) => this.#isStuck(token, rest));
    if (!stuck) return;
    const message = `${quoted(stuck.text)} is stuck to a cell, and is no part of it: mend the cell, as in B10`;
    this.fault = this.slip = { code: 'syntax', message, offset: stuck.offset };
  }

  /** Only a ship's name or its one direction may follow a cell at once, as in `B7v`. */
  #isStuck(token: Token, rest: readonly Token[]): boolean {
    if (token.gap !== '' || token.kind === 'number' || namedLength(token.text)) return false;
    if (!this.choice.used.some(({ text, offset }) => offset + text.length === token.offset)) return false;
    return (
      token !== this.pointer || rest.some((other) => other !== token && isAxisHeading(this.#headingOf(other)))
    );
  }

  #follows(token: Token): boolean {
    return token.offset > this.choice.used[0]!.offset;
  }

  #headingOf(token: Token): Heading | undefined {
    const { role, text, kind } = token;
    if (role === 'horizontal' || role === 'vertical') {
      const truth = truthOf(text);
      if (truth !== undefined) return truth ? role : TRANSPOSED[role];
    }
    const heading = kind === 'number' ? undefined : headingOf(text);
    if (!heading || heading === axisOf(heading)) return heading;
    const isLettered = this.choice.used.some((each) => each.kind === 'letter');
    const isInitial = kind === 'letter' && !role && isLettered && !this.#follows(token);
    return role === 'name' || isInitial ? undefined : heading;
  }

  /** As in `North Star`, or an `S` that may stand for a submarine. */
  #mayBeName(token: Token, heading: Heading, next?: Token): boolean {
    const { role, kind, text } = token;
    if (role && role !== 'unknown') return role === 'name' && kind === 'letter';
    if (heading === axisOf(heading)) return false;
    return kind === 'letter'
      ? INITIAL.test(text) || !this.#follows(token)
      : next?.kind === 'word' && next.gap === ' ' && !headingOf(next.text) && !this.#follows(next);
  }

  #agrees(heading: Heading): boolean {
    const known = this.heading ?? heading;
    return known === heading || known === axisOf(heading) || heading === axisOf(known);
  }

  #point(token: Token, heading: Heading): void {
    if (!this.#agrees(heading))
      this.#complain(
        token,
        `${quoted(token.text)} contradicts ${quoted(this.pointer!.text)}: give one direction`,
      );
    else if (!this.heading || heading !== axisOf(heading)) [this.heading, this.pointer] = [heading, token];
  }

  #measure(token: Token): void {
    const { gap } = token;
    const isNegative =
      gap.endsWith('-') && (token.role === 'length' || (/^[ ,;]+-$/.test(gap) && this.#follows(token)));
    const length = Number(token.text) * (isNegative ? -1 : 1);
    // A ship that is given by its cells needs no direction, so `rotation: 90` does no harm there.
    if (isDirectionKey(token)) {
      if (this.choice.cells.length === 1) this.#complain(token, noDirection(token));
    } else if (this.length !== undefined && (this.length !== length || !token.role))
      this.#complain(token, `${quoted(token.text)} is a second length: ${SHIP_FORMS}`);
    else if (length < 1 || length > MAX_SIDE)
      this.#complain(token, `a ship's length must be from 1 to ${MAX_SIDE}, not ${length}`);
    else this.length = length;
  }

  #name(token: Token): void {
    const { text, role } = token;
    const isAfter = role !== 'name' && this.#follows(token);
    if (role === 'length') this.#complain(token, `a length must be a number, not ${quoted(text)}`);
    else if (this.#isLostHalf(token)) this.#complain(token, `${quoted(text)} is not a ${role}`);
    else if (isDirectionKey(token)) this.#complain(token, noDirection(token));
    else if (resemblesAxis(text) || (isAfter && isNoName(text))) this.#complain(token, noDirection(token));
    else if (isAfter && namedLength(text) === undefined) this.stray ??= token;
    this.name += ` ${text}`;
  }

  /** A word in place of one end's row or column, for which the other end's would silently stand. `row 3` is only a label. */
  #isLostHalf({ role, offset }: Token): boolean {
    const { used, style } = this.choice;
    if (style !== 'keyed' || (role !== 'row' && role !== 'column')) return false;
    const isScarce = 2 * used.filter((each) => each.role === role).length < used.length;
    return isScarce && used.find((each) => each.offset > offset)?.role !== role;
  }

  #complain({ offset }: Token, message: string): void {
    this.fault ??= { code: 'syntax', message, offset };
  }
}
