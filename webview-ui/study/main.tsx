import '../base.css';
import { mount } from '../mount';
import { StudyPage } from './study-page';

mount(StudyPage);
