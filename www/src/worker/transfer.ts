/** The buffers in a message, which move to the other thread without a copy. */
export function buffersIn(message: unknown): Transferable[] {
  if (ArrayBuffer.isView(message)) return [message.buffer];
  return typeof message === "object" && message ? Object.values(message).flatMap(buffersIn) : [];
}
