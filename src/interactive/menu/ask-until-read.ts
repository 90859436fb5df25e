import { ProblemError } from '../../engine/problem.ts';
import { centredText } from '../../view/screen/layout.ts';
import { complaints, type Ui } from '../ui.ts';

/** Asks again for as long as `read` refuses the answer. Gives nothing on Esc. */
export async function askUntilRead<T>(
  ui: Ui,
  intro: string,
  question: string,
  read: (answer: string) => T,
): Promise<T | undefined> {
  for (let refusal: string[] = []; ; ) {
    ui.terminal.page(centredText([intro, ...refusal, '']));
    const answer = await ui.terminal.ask(question);
    try {
      return answer === undefined ? undefined : read(answer);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      refusal = complaints(ui, error);
    }
  }
}
