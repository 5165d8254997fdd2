import { once } from "node:events";

export async function write(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function endQuietlyOnClosedPipe(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") console.error(`Cannot write the output: ${error.message}`);
    process.exit(error.code === "EPIPE" ? undefined : 2);
  });
}
