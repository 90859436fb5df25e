import { LINE_BREAK } from '../notation/text.ts';
import type { Page } from '../ui/mode.ts';
import { above } from '../ui/page.ts';
import type { KeyPress } from '../ui/typing.ts';
import { wrapped } from '../view/lines.ts';
import type { Canvas } from './canvas.ts';
import { askWithInput, ScreenPrompt } from './inquirer.ts';
import { ESCAPE, type Keystroke } from './keys.ts';
import { type AnyMode, type Devices, type Display, Terminal } from './terminal.ts';

/** The driver for a terminal that can move its cursor. Each mode fills the window, and has an Inquirer prompt in it. */
export class FullScreen extends Terminal {
  protected readonly canPoint = true;
  /** The notices that the person has had the chance to read. */
  #seen: readonly string[] = [];
  #lastWord?: string;
  /** The mode that the canvas draws. */
  #shown?: AnyMode;

  constructor(
    devices: Devices,
    private readonly canvas: Canvas,
  ) {
    super(devices);
  }

  askInline(question: string): Promise<string | undefined> {
    const { keyboard, output, colors } = this.devices;
    this.canvas.close();
    return askWithInput(question, keyboard, output.stream, colors);
  }

  show(page: Page): void {
    const draw = (): void => this.canvas.paint(above(page, [], { ...this.canvas.space, notices: [] }));
    this.#shown = undefined;
    this.canvas.use(draw);
    draw();
  }

  wipe(): void {
    this.show(() => []);
  }

  sayOnLeaving(sentence: string): void {
    this.#lastWord = sentence;
  }

  adviseOnLeaving(sentence: string): void {
    this.notices = [sentence];
    this.#seen = [];
    this.sayOnLeaving(sentence);
  }

  close(): void {
    this.canvas.close();
    for (const line of this.#lastWord?.split('\n') ?? [])
      this.devices.output.write(wrapped(line, this.style.width));
  }

  /** The picture says it all. */
  transcribe(): void {}

  protected print(): void {}

  protected display(mode: AnyMode): Display {
    const { keyboard } = this.devices;
    let opening: Promise<ScreenPrompt> | undefined;
    /** Nothing is drawn while keys are waiting: whoever has typed ahead is not looking. */
    const draw = async (): Promise<ScreenPrompt> => {
      opening ??= ScreenPrompt.open();
      const prompt = await opening;
      if (keyboard.waiting.length === 0) this.#draw(mode, prompt);
      return prompt;
    };
    return {
      next: async (jobDone) => {
        const prompt = await draw();
        const key = await keyboard.take(jobDone);
        return key && this.#press(key, mode, prompt);
      },
      pause: async (milliseconds) => {
        await draw();
        await keyboard.ready(this.sleep(milliseconds));
      },
      close: () => void opening?.then((prompt) => prompt.close()),
    };
  }

  protected override dismissSeen(): void {
    this.notices = this.notices.filter((notice) => !this.#seen.includes(notice));
    this.#seen = [];
  }

  #draw(mode: AnyMode, prompt: ScreenPrompt): void {
    const draw = (): void => {
      this.#seen = [...this.notices];
      this.canvas.paint(prompt.draw(mode.screen({ ...this.canvas.space, notices: this.notices })));
    };
    if (this.#shown !== mode) this.canvas.use(draw, mode.takesClicks && this.preferences.mouse);
    this.#shown = mode;
    draw();
  }

  async #press(key: Keystroke, mode: AnyMode, prompt: ScreenPrompt): Promise<KeyPress | undefined> {
    const { keyboard } = this.devices;
    if (key.name === 'ctrl-l') return void this.canvas.repaint();
    if (key.pasted && isEntered(key.pasted, mode))
      return void keyboard.retype(key.pasted.replaceAll(ESCAPE, ''));
    if (key.name === 'escape') {
      const showsError = this.#seen.some((notice) => this.complaints.includes(notice));
      this.dismissSeen();
      // Esc goes back a step at a time, and dismissing an error is one.
      if (showsError && !mode.line.text) return undefined;
    }
    return { ...key, kind: 'key', edited: await prompt.edit(mode.line, key), waiting: keyboard.waiting };
  }
}

/** Whether a paste has whole lines, and the mode takes them as such. The first goes on from what is typed. */
function isEntered(pasted: string, mode: AnyMode): boolean {
  const lines = pasted.split(LINE_BREAK);
  if (lines.length === 1) return false;
  if (lines.at(-1) === '') lines.pop();
  return mode.entersPaste(lines.with(0, mode.line.text + lines[0]));
}
