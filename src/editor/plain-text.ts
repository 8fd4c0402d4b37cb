/** Quick picks and the status bar draw `$(name)` as an icon, unless it is escaped. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}
