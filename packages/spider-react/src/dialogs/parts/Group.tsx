import { useId, type ReactNode } from 'react';

interface GroupProps {
  title: string;
  /** Small print, under the contents. */
  note?: string;
  children: ReactNode;
}

export function Group({ title, note, children }: GroupProps): ReactNode {
  const id = useId();
  return (
    <div className="spider-group" role="group" aria-labelledby={id}>
      <h3 id={id} dir="auto">
        {title}
      </h3>
      {children}
      {note && (
        <p className="spider-aside" dir="auto">
          {note}
        </p>
      )}
    </div>
  );
}
