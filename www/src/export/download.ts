const KEEP_URL_MS = 60_000;

export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** Downloads the text where the browser refuses to copy it. Says whether it was copied. */
export async function copyOrDownload(fileName: string, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    download(fileName, text);
    return false;
  }
}
