import type { JSX } from "preact";
import type { Progress } from "../worker/use-job";

/** Its style holds it back for a moment, so that quick work shows nothing. */
export function Busy({ progress, activity }: { progress: Progress; activity: string }): JSX.Element | null {
  if (!progress.isPending) return null;
  return (
    <div class="busy">
      <span>{activity}…</span>
      <progress aria-label={activity} value={progress.share} />
      <button type="button" onClick={progress.cancel}>
        Cancel
      </button>
    </div>
  );
}

/** On a phone a refusal can be far below the fold. Someone who is typing is left where they are. */
export function reveal(alert: HTMLElement | null): void {
  if (!document.activeElement?.matches("textarea")) alert?.scrollIntoView({ block: "nearest" });
}

/** Why a job gave nothing, with a way to run it again. */
export function Failed({ progress }: { progress: Progress }): JSX.Element | null {
  if (!progress.failure) return null;
  return (
    <div class="refusal" role="alert" ref={reveal}>
      <p>{progress.failure.message}</p>
      {progress.failure.mayPassAgain && (
        <button type="button" onClick={progress.retry}>
          Try again
        </button>
      )}
    </div>
  );
}
