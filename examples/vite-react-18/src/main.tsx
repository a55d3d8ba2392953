import { SpiderSolitaire } from '@spider-solitaire/react';
import '@spider-solitaire/react/styles.css';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('root')!).render(<SpiderSolitaire />);
