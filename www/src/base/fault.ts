// Why something gave no result. These are data: only `words/` turns them into sentences.
import type { PageRefusal } from "./core";

/** What is wrong with a link that was cut or altered. */
export type Damage =
  | { kind: "noVersion" | "noProblem" | "noInput" | "twoInputs" | "badChecksum" }
  | { kind: "unknownField" | "repeatedField" | "badField"; name: string };

export type Fault =
  | ({ kind: "refused" } & PageRefusal)
  | { kind: "linkDamaged"; damage: Damage }
  | { kind: "linkNewer"; version: number }
  | { kind: "linkTooLarge" | "saveTooLarge"; mib: number }
  | { kind: "fileTooLarge"; name: string; mib: number }
  | { kind: "fileUnreadable"; name: string }
  | { kind: "programTooLong"; length: number }
  | { kind: "tooManySteps"; count: number; most: number }
  | { kind: "crashed"; detail: string }
  | {
      kind:
        | "cancelled"
        | "addressWithoutInput"
        | "forgotten"
        | "inputGone"
        | "notCsv"
        | "unshareable"
        | "tooManyFiles"
        | "savedPageDamaged"
        | "savedPageNotAlone";
    };

/** Carries a fault up through calls that have no use for it. */
export class FaultError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

export const faultOf = (error: unknown): Fault =>
  error instanceof FaultError ? error.fault : { kind: "crashed", detail: String(error) };

export const isEdgeList = (fault?: Fault): boolean =>
  fault?.kind === "refused" && fault.reasons.some(({ finding }) => finding.kind === "edgeList");

/** The state of some work that takes time. */
export interface Progress {
  isPending: boolean;
  /** How much is done, from 0 to 1, where that is known. */
  share?: number;
  fault?: Fault;
  cancel: () => void;
  retry: () => void;
}
