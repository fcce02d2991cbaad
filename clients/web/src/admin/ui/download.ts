const KEPT_MS = 60_000;
const TYPES = { json: "application/json", csv: "text/csv" };

export function download(name: string, format: keyof typeof TYPES, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[format] }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "_")}.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
