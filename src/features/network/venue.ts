// A series against another computer at a prompt.

import type { PerPlayer } from '../../engine/players.ts';
import type { ProblemError } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import { Placement } from '../../game/placement.ts';
import { printable } from '../../notation/text.ts';
import { GameSaves } from '../../store/saved-games.ts';
import { choose } from '../../ui/menu.ts';
import type { Ui } from '../../ui/mode.ts';
import { ask, centredPage } from '../../ui/page.ts';
import { fleetTitle } from '../../view/names.ts';
import { chooseFleet } from '../placing/fleet-menu.ts';
import { placeByHand } from '../placing/model.ts';
import { type Exit, type Lobby, playSeries, rematchRules, type Venue } from '../play/series.ts';
import { transcribeAtPrompt } from '../play/view.ts';
import type { Connector } from './connection/connector.ts';
import { NetworkGame } from './model.ts';
import { howToResume, introduce, type NetworkPlan, openConnector } from './plan.ts';
import { feedOf, NetworkBattleMode, sendIfChat, showChat, type Wait, WaitingRoom } from './prompt-model.ts';
import * as words from './words.ts';

/** Most calls are answered before there is anything to show. */
const USUAL_CALL_MS = 500;
/** The other side's fleet usually follows the last answer at once. */
const USUAL_REVEAL_MS = 1000;
/** Someone who quits does not want to wait, and what has not arrived goes out on resuming. */
const LINGER_MS = 1000;

/** From a command, the first fleet is placed by hand, as in `play`. From the menu, and in a rematch, every way is offered. */
export async function playOnNetwork(ui: Ui, plan: NetworkPlan, exit: Exit): Promise<void> {
  const name = plan.name ?? (plan.resumed ? undefined : ui.preferences.name);
  let venue: NetworkVenue | undefined;
  try {
    venue = new NetworkVenue(ui, await openConnector(plan), { ...plan, name }, exit);
    await playSeries(ui, venue, exit);
  } finally {
    await venue?.close();
    plan.saves.close();
  }
  if (venue.fatalCheating) throw venue.fatalCheating;
}

class NetworkVenue implements Venue {
  /** There once the game has its rules. */
  #game?: NetworkGame;
  #placesByHand: boolean;

  constructor(
    private readonly ui: Ui,
    private readonly connector: Connector,
    private plan: NetworkPlan,
    private readonly exit: Exit,
  ) {
    this.#placesByHand = exit === 'program';
  }

  /** Cheating ends a command with an error, as it ends a script. A game from the menu stays on its end screen. */
  get fatalCheating(): ProblemError | undefined {
    return this.exit === 'program' ? this.connector.peer.cheating : undefined;
  }

  async play(wins: PerPlayer<number>): Promise<GameRecord | undefined> {
    const { ui, connector, plan } = this;
    const { peer, invites, lacksAddress } = connector;
    if (plan.invite && !(await this.#awaitRules())) return undefined;
    ui.notify(...introduce(peer, plan).map(printable));
    const game = new NetworkGame(peer, ui.random);
    this.#game = game;
    if (ui.style.format === 'json')
      ui.transcribe(invites.flatMap((invite) => words.transcribeOwn({ kind: 'invite', invite }, 'json')!));
    const wait = (enter: Wait['enter'], isOver: () => boolean): Promise<true | undefined> =>
      ui.run(new WaitingRoom(ui, game, { invites, lacksAddress, enter, isOver }));
    // A host who has only placed a fleet sees the invites while waiting for the other.
    const showsInvites =
      !plan.invite && wins[1] + wins[2] === 0 && (!peer.isPlaced || peer.exchange.hasBegun);
    if (showsInvites && !(await wait(peer.isPlaced ? 'play' : 'place', () => peer.presence === 'connected')))
      return undefined;
    if (!peer.isPlaced && !(await this.#place())) return undefined;
    if (!(await wait('nothing', () => peer.exchange.hasBegun))) return undefined;
    const record = await ui.run(new NetworkBattleMode(ui, game, wins));
    if (record) await peer.monitor.until(() => peer.isSettled, AbortSignal.timeout(USUAL_REVEAL_MS));
    return record;
  }

  get lobby(): Lobby {
    const { peer } = this.connector;
    return {
      feed: feedOf(this.ui, this.#game!, () => {
        if (this.fatalCheating) return 'exit';
        return peer.exchange.haveBothSent('rematch') ? 'rematch' : undefined;
      }),
      remarks: () => words.describeAfterGame(peer),
      unavailable: (entry) => words.whyUnavailable(peer, entry),
      moreChoices: () => [
        {
          name: words.SAY_SOMETHING,
          value: () => this.#saySomething(),
          unavailable: words.whyUnavailable(peer, 'say'),
        },
        { name: words.CHAT, value: () => showChat(this.ui, peer) },
      ],
    };
  }

  async prepareRematch({ game, occupants }: GameRecord): Promise<boolean> {
    const { connector, plan } = this;
    const { peer } = connector;
    const { self } = peer.exchange;
    if (!peer.exchange.hasSent(self, 'rematch')) peer.send({ kind: 'rematch' });
    if (!peer.exchange.haveBothSent('rematch')) return false;
    connector.beginRematch();
    plan.saves.close();
    this.#game = undefined;
    this.#placesByHand = false;
    this.plan = {
      invite: plan.invite,
      rules: rematchRules(game),
      name: occupants[self].name,
      saves: await GameSaves.auto(),
    };
    return true;
  }

  async close(): Promise<void> {
    const { ui, connector, plan } = this;
    await connector.leave(LINGER_MS);
    for (const event of this.#game?.leave() ?? []) ui.transcribe(transcribeAtPrompt(event, ui.style));
    const advice = howToResume(connector.peer, plan.saves, plan.invite);
    if (advice) ui.adviseOnLeaving(advice);
    plan.saves.close();
  }

  /** Says whether the host's rules came before the person gave up. */
  async #awaitRules(): Promise<boolean> {
    const { monitor, exchange, ticket } = this.connector.peer;
    await monitor.until(() => exchange.hasRules, AbortSignal.timeout(USUAL_CALL_MS));
    const answered = await choose(this.ui, {
      ...words.GIVE_UP,
      page: centredPage([words.calling(ticket.invite)]),
      feed: {
        changed: () => monitor.nextChange(),
        news: () => [],
        result: () => exchange.hasRules || undefined,
      },
    });
    return answered === true;
  }

  /** Says whether a fleet was placed. */
  async #place(): Promise<boolean> {
    const { peer } = this.connector;
    const { rules } = peer.record.game;
    const options = { heading: fleetTitle(peer.record.occupants, peer.exchange.self), secret: false };
    const placement = new Placement(rules);
    const board = this.#placesByHand
      ? (await placeByHand(this.ui, placement, options)) && placement
      : await chooseFleet(this.ui, { ...options, rules, pinned: rules, rollsFirst: true });
    if (board) peer.place(board.ships);
    return board !== undefined;
  }

  async #saySomething(): Promise<void> {
    const { peer } = this.connector;
    await ask(this.ui, {
      question: words.SAY,
      page: centredPage(words.describeAfterGame(peer)),
      read: (text) => text.trim() !== '' && sendIfChat(peer, { text: `say ${text}`, number: 1 }),
      feed: feedOf<boolean>(this.ui, this.#game!, () => undefined),
    });
  }
}
