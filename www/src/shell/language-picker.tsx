import type { JSX } from "preact";
import { Icon } from "../controls/icon";
import { chooseLanguage, useLanguage, useWords } from "../words/language";
import { LANGUAGES, type Language } from "../words/languages";

export function LanguagePicker(): JSX.Element {
  const t = useWords();
  return (
    <span class="language">
      <Icon name="language" />
      <select
        aria-label={t.header.language}
        value={useLanguage()}
        onChange={({ currentTarget }) => chooseLanguage(currentTarget.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([tag, { name }]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
