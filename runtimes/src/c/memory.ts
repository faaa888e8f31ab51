// Puts a program's memory back as it was at its start. That is far quicker than making a new instance.

const PAGE = 4096;
/** A write this close to one that was checked is not checked again, and may be in another page. */
const REACH = 72;
/** Where support/checks.c marks the pages that were touched. All below it is the meter's too. */
const TOUCHED = 2 ** 19;

/** `clean` is the memory of an instance that has never run, and is as large. */
export function restore(memory: WebAssembly.Memory, clean: WebAssembly.Memory): void {
  const [bytes, cleanBytes] = [new Uint8Array(memory.buffer), new Uint8Array(clean.buffer)];
  const isTouched = bytes.subarray(TOUCHED, TOUCHED + bytes.length / PAGE);
  const anyOfFour = new Uint32Array(memory.buffer, TOUCHED, isTouched.length / 4);
  for (let page = 0; page < isTouched.length; page++) {
    if (anyOfFour[page >> 2] === 0) page |= 3;
    if (!isTouched[page]) continue;
    const start = page * PAGE - REACH;
    while (isTouched[page + 1]) page++;
    bytes.set(cleanBytes.subarray(start, (page + 1) * PAGE + REACH), start);
  }
  bytes.fill(0, 0, TOUCHED + isTouched.length);
}
