globalThis.report = (text) => postMessage(text);

import(new URLSearchParams(location.search).get('script')).catch(reportError);
