// An import of dropped maps, as it runs in a worker. Only the files that the maps need are read.
import { bytesOf, isStray, type Files } from '../../content/files';
import { Admission } from '../../content/sizes';
import type { WallMark } from '../../content/maps/wall-marks';
import type { ClassMapping } from '../../model/definitions/imported';
import { gather, type Gathered, type OnProgress } from '../../project/import/gather';
import { editsBetween, MapImport, type Choices } from '../../project/import/map-import';
import { entriesAmong, type Source } from '../../project/import/source';
import type { ClassRow } from '../../project/import/suggest-classes';
import { admitZip, fromZip } from '../../storage/zip';
import { isTiledProject, isWorld } from '../../tiled';
import { isZip, type Picked } from './picked';

/** What was found, before any choice is made. */
export interface Survey extends Pick<Gathered, 'name' | 'files' | 'levels' | 'missing'> {
  marks: WallMark[];
  rows: ClassRow[];
  suggested: Choices;
}

export interface Outcome {
  /** By the key of each row. */
  mappings: Map<string, ClassMapping>;
  notes: string[];
  /** The map that the game starts on. */
  first: string;
}

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const bytesIn = (file: Blob): Uint8Array =>
  new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));

export class MapsJob {
  private contents = new Map<string, File | Uint8Array>();
  private job: MapImport | undefined;

  /** Gives what there is to choose from, as `entriesAmong` does. A zip counts as a folder of its name. */
  take(picked: readonly Picked[]): (string | undefined)[] {
    const admission = new Admission();
    for (const [name, file] of picked.filter(([path]) => !isStray(path))) {
      const path = name.normalize('NFC');
      if (!isZip(path)) this.contents.set(path, file);
      else {
        admitZip(file.size);
        for (const [at, one] of fromZip(bytesIn(file), admission))
          this.contents.set(`${path.slice(0, -4)}/${at}`, bytesOf(one));
      }
    }
    return entriesAmong([...this.contents.keys()]);
  }

  survey(entry: string | undefined, project: Files | undefined, onProgress: OnProgress): Survey {
    const gathered = gather(this.sourceOf(entry), onProgress);
    const { marks, rows, suggested } = (this.job = new MapImport(gathered, project));
    const { name, files, levels, missing } = gathered;
    return { name, files, levels, missing, marks, rows, suggested };
  }

  outcome(choices: Choices): Outcome {
    const job = this.job!;
    const { notes, checked } = job.make(choices);
    const mappings = job.rows.map(
      (row) => [row.key, job.mappingAs(row, choices.classes.get(row.key)!)] as const,
    );
    const { levels } = job.gathered;
    const first = checked.content.levels.find(({ map }) => levels.some((one) => one.map === map));
    return { mappings: new Map(mappings), notes, first: first?.map ?? levels[0]!.map };
  }

  /** What turns the project, or an empty one, into the imported one. */
  edits(choices: Choices): ReturnType<typeof editsBetween> {
    return editsBetween(this.job!.project, this.job!.make(choices).files);
  }

  private sourceOf(entry: string | undefined): Source {
    const { contents } = this;
    const paths = [...contents.keys()];
    const named = [
      isWorld,
      isTiledProject,
      (path: string) => path.includes('/'),
      (path: string) => /\.(tm[xj]|json)$/i.test(path),
    ]
      .map((test) => paths.find(test))
      .find(Boolean);
    return {
      name: named?.split('/')[0] ?? 'maps',
      entry,
      paths,
      sizeOf(path) {
        const content = contents.get(path);
        return content instanceof Blob ? content.size : content?.length;
      },
      read(path) {
        const content = contents.get(path)!;
        return content instanceof Blob ? bytesIn(content) : content;
      },
    };
  }
}
