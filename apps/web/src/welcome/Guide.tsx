import { Fragment, type ReactNode } from 'react';
import type { Language } from '../page/language.ts';
import { Diagram, type Scene } from './art/Diagram.tsx';
import type { Words } from './words.ts';

export function Guide({ language, words }: { language: Language; words: Words }): ReactNode {
  const { steps, advice, controls, score } = words;
  return (
    <article id={language} lang={language} className="guide">
      <h2>{words.howToPlay}</h2>
      <p className="goal">{words.goal}</p>
      <ol className="steps">
        {Object.entries(steps).map(([scene, [heading, text]]) => (
          <li key={scene}>
            <Diagram scene={scene as Scene} />
            <h3>{heading}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <div className="notes">
        <section>
          <h3>{advice.heading}</h3>
          <ul>
            {advice.points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </section>
        <section>
          <h3>{controls.heading}</h3>
          <dl>
            {controls.rows.map(([control, effect]) => (
              <Fragment key={control}>
                <dt>{control}</dt>
                <dd>{effect}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
        <section>
          <h3>{score[0]}</h3>
          <p>{score[1]}</p>
        </section>
      </div>
    </article>
  );
}
