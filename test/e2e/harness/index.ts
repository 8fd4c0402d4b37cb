export { findCodeServer } from '../../../scripts/code-server-releases';
export { inPrivateNetwork } from '../../../scripts/private-network';
export { Board } from './board';
export { Editor, type EditorOptions, productVsix } from './editor';
export { eventually } from './eventually';
export { type Adapter, Lan, type Machine } from './lan';
export { EditorWindow, type Theme } from './window';
