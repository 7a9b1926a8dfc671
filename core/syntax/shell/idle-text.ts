const IDLE_COMMAND = /^(?:(?:echo|printf)(?: [^$`>|]*)?|true|:|exit 0|#.*|set -[a-z ]{1,30}|)$/;

/** Whether shell text does nothing but print, and pass. */
export function onlyPrintsText(text: string): boolean {
  const unquoted = text.replace(/"[^"$`]*"|'[^']*'/g, 'text');
  return unquoted.split(/\n|;|&&/).every((part) => IDLE_COMMAND.test(part.trim()));
}
