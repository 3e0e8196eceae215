// What covers the editor while it loads, or when it can't go on.

function part<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] {
  const found = document.querySelector(tag);
  if (!found) throw new Error(`the page has no ${tag}`);
  return found;
}

export const canvas = part("canvas");

export function show(text: string, detail = ""): void {
  canvas.inert = true;
  part("main").hidden = false;
  part("p").textContent = text;
  part("pre").textContent = detail;
  part("progress").hidden = part("button").hidden = true;
}

export function showProgress(share: number): void {
  part("progress").hidden = false;
  part("progress").value = share;
}

/** Waits until the button is pressed. */
export function offer(label: string): Promise<unknown> {
  const button = part("button");
  button.textContent = label;
  button.hidden = false;
  return new Promise((pressed) => (button.onclick = pressed));
}

export function lift(): void {
  canvas.inert = false;
  part("main").hidden = true;
  canvas.focus();
}
