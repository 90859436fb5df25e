/** `2025-03-14 09:26:53`, in the local time zone. Intl would do too, but takes long to load. */
export function localTime(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}
