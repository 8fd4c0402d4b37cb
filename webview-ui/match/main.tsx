import '../base.css';
import { mount } from '../mount';
import { MatchPage } from './match-page';

mount(MatchPage);
