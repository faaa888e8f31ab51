import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { PLACES } from "../base/limits";
import { clamp, range } from "../base/numbers";
import { useWords } from "../words/language";
import { ballotAt, type Case, nameOf, pointsFor, type Step, weightAt } from "./replay";

/** All of a judge's case. */
const STRIP_BALLOTS = 100;
/** Of a longer case. They fill a wide screen, and those with names are wider. */
const NEARBY_BALLOTS = { ids: 40, names: 20 };
const LISTED_VOTES = 40;

interface BallotsProps {
  voteCase: Case;
  step: Step;
  selected: number | undefined;
  onBallot: (number: number) => void;
  /** Ballots lie face down until they are counted. */
  isSecret?: boolean;
}

/** The ballots around the current one, under the leaderboard. */
export function BallotStrip({ voteCase, step, selected, onBallot, isSecret }: BallotsProps): JSX.Element {
  const t = useWords();
  const { ballotCount } = voteCase;
  const current = step.kind === "ballot" ? step.counted : undefined;
  const nearby = NEARBY_BALLOTS[voteCase.count ? "names" : "ids"];
  const shown = ballotCount > STRIP_BALLOTS ? nearby : ballotCount;
  const first = clamp((current ?? 1) - nearby / 2, 1, ballotCount - shown + 1);
  const strip = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const card = strip.current?.querySelector<HTMLElement>("[aria-current]");
    if (card)
      strip.current?.scrollTo({ left: card.offsetLeft - (strip.current.clientWidth - card.offsetWidth) / 2 });
  }, [current]);

  return (
    <ol class="ballots" dir="ltr" aria-label={t.vote.ballots} ref={strip}>
      {range(first, first + shown).map((number) => (
        <li key={number}>
          <button
            type="button"
            class={number > step.counted ? "waiting" : ""}
            aria-current={number === current ? "step" : undefined}
            tabIndex={number === (current ?? 1) ? 0 : -1}
            onClick={() => onBallot(number)}
          >
            <BallotNumber voteCase={voteCase} number={number} />
            {!(isSecret && number > step.counted) && (
              <Choices voteCase={voteCase} number={number} selected={selected} />
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** All the ballots of a small case, only to read. */
export function BallotCards({ voteCase }: { voteCase: Case }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    <ol class="ballots" dir="ltr" aria-label={useWords().vote.ballots} tabIndex={0}>
      {range(1, voteCase.ballotCount + 1).map((number) => (
        <li key={number} class="ballot">
          <BallotNumber voteCase={voteCase} number={number} />
          <Choices voteCase={voteCase} number={number} />
        </li>
      ))}
    </ol>
  );
}

function BallotNumber({ voteCase, number }: { voteCase: Case; number: number }): JSX.Element {
  const weight = weightAt(voteCase, number);
  return (
    <small>
      #{number}
      {weight !== 1 && <b> ×{weight}</b>}
    </small>
  );
}

function Choices({
  voteCase,
  number,
  selected,
}: {
  voteCase: Case;
  number: number;
  selected?: number;
}): JSX.Element {
  const logos = ballotAt(voteCase, number);
  return (
    <>
      {logos.slice(0, logos.findLastIndex(Boolean) + 1).map((logo, place) => (
        <span key={place} class={logo === selected ? "selected" : ""}>
          <i class={`points-${pointsFor(place)}`} /> <bdi>{logo ? nameOf(voteCase, logo) : "–"}</bdi>
        </span>
      ))}
    </>
  );
}

/** The counted ballots that name the selected logo. */
export function VotesForLogo({ voteCase, step: { counted }, selected, onBallot }: BallotsProps): JSX.Element {
  const t = useWords();
  const { ballots } = voteCase;
  const slots = useMemo(() => {
    const found: number[] = [];
    for (let slot = 0; slot < PLACES * counted; slot++) if (ballots[slot] === selected) found.push(slot);
    return found;
  }, [ballots, counted, selected]);
  return (
    <div class="votes-for">
      {slots.slice(0, LISTED_VOTES).map((slot) => {
        const number = Math.floor(slot / PLACES) + 1;
        return (
          <button key={slot} type="button" onClick={() => onBallot(number)}>
            {t.vote.ballot({ number })}{" "}
            <b dir="ltr">+{pointsFor(slot % PLACES) * weightAt(voteCase, number)}</b>
          </button>
        );
      })}
      {slots.length > LISTED_VOTES && (
        <span class="note">{t.vote.moreBallots({ count: slots.length - LISTED_VOTES })}</span>
      )}
    </div>
  );
}
