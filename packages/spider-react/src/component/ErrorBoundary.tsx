import { Component, type ReactNode } from 'react';
import type { Language } from '../messages/language';
import { tableText } from '../messages/table';

interface Props {
  language: Language;
  onRetry(): void;
  children: ReactNode;
}

/** Keeps an error inside the game's box. The game itself lives above this, and is not lost. */
export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  private readonly retry = (): void => {
    this.props.onRetry();
    this.setState({ hasFailed: false });
  };

  override render(): ReactNode {
    const { language, children } = this.props;
    if (!this.state.hasFailed) return children;
    return (
      <div className="spider-crash" role="alert">
        {tableText('crashed')(language)}
        <button type="button" className="spider-button" data-action="retry" onClick={this.retry}>
          {tableText('retry')(language)}
        </button>
      </div>
    );
  }
}
