import "./contents.css";
import { SLUGS, type Slug, TITLES } from "../../ui/terms/syllabus";

const PARTS = ["The game", "Betting", "Playing well", "Around the table"];
const LESSONS_BEFORE_PART = (["cards", "structures", "positions", "ai"] as const).map((first) =>
  SLUGS.indexOf(first),
);

export function Contents({ current }: { current?: Slug }) {
  return (
    <nav class="syllabus" aria-label="Lessons">
      {PARTS.map((title, part) => (
        <section key={title}>
          <h3>{title}</h3>
          {SLUGS.slice(LESSONS_BEFORE_PART[part], LESSONS_BEFORE_PART[part + 1]).map((slug) => (
            <a key={slug} href={`#/learn/${slug}`} aria-current={slug === current && "page"}>
              <small>{SLUGS.indexOf(slug) + 1}</small>
              {TITLES[slug]}
            </a>
          ))}
        </section>
      ))}
    </nav>
  );
}
