// Fetches the site's own files. No address comes from the link or from content.

import { XzReadableStream } from "xz-decompress";
import type { Files, Tell } from "./messages";

function sound(response: Response): Response {
  if (!response.ok) throw new Error(`${response.url}: ${String(response.status)} ${response.statusText}`);
  return response;
}

/** It is sent compressed and unpacked here, since many static hosts compress nothing, and gzip leaves it half as large again. */
export async function program(progress: (share: number) => void): Promise<WebAssembly.Module> {
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onwards) {
      arrived += chunk.byteLength;
      progress(arrived / PROGRAM_BYTES);
      onwards.enqueue(chunk);
    },
  });
  const { body } = sound(await fetch(`program.bin?${BUILD}`));
  const unpacked = body && new XzReadableStream(body.pipeThrough(counter));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * A site need not have a game, and kept work must open without it: the editor tells of a mod that lacks its game.
 * A studio may replace it at any time, so a cached one is checked first.
 */
export async function game(): Promise<Files> {
  try {
    const response = sound(await fetch("game.hgpack", { cache: "no-cache" }));
    return [["/site/game.hgpack", new Uint8Array(await response.arrayBuffer())]];
  } catch (error) {
    console.warn(error);
    return [];
  }
}

export async function fonts(tell: Tell): Promise<void> {
  const load = async (name: string, is_bold: boolean) => {
    const bytes = await sound(await fetch(`fonts/${name}.otf`)).arrayBuffer();
    tell({ kind: "font", is_bold }, [[name, new Uint8Array(bytes)]]);
  };
  await Promise.all([load("Pretendard-Regular", false), load("Pretendard-Bold", true)]).catch((error: unknown) => {
    tell({ kind: "no_font", why: String(error) });
  });
}
