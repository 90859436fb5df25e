import { onTestFinished, vi } from 'vitest';

/** Sets the clock to a local time of that day, until the test ends. */
export function setToday(day, time = '12:00') {
  vi.setSystemTime(new Date(`${day}T${time}`));
  onTestFinished(() => vi.useRealTimers());
}
