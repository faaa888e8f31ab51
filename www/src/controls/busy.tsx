import type { JSX } from "preact";
import type { Progress } from "../base/fault";
import { useWords } from "../words/language";
import { faultText } from "../words/messages";

/** Its style holds it back for a moment, so that quick work shows nothing. */
export function Busy({ progress, activity }: { progress: Progress; activity: string }): JSX.Element | null {
  const t = useWords();
  if (!progress.isPending) return null;
  return (
    <div class="busy">
      <span>{activity}</span>
      <progress aria-label={activity} value={progress.share} />
      <button type="button" onClick={progress.cancel}>
        {t.common.cancel}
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
  const t = useWords();
  if (!progress.fault) return null;
  return (
    <div class="refusal" role="alert" ref={reveal}>
      <p>{faultText(t, progress.fault)}</p>
      {["cancelled", "crashed"].includes(progress.fault.kind) && (
        <button type="button" onClick={progress.retry}>
          {t.common.tryAgain}
        </button>
      )}
    </div>
  );
}
